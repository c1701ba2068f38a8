n = int(input())
m = 100000007
a = 0
b = 0
c = 1
for i in range(n):
	baru = (a + b + c) % m
	a = b
	b = c
	c = baru
print(c)
