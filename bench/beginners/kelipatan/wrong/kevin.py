a, b, k = map(int, input().split())

first = a
if a % k != 0:
    first = a + (k - a % k)
last = b - b % k

if first > last:
    print(0)
else:
    print((last - first) / k + 1)
