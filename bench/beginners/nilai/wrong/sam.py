n = int(input())
marks = []
for i in range(n):
    marks.append(int(input()))
marks.sort()

total = 0
for m in marks:
    total += m
mean = total / n

if n % 2 == 0:
    median = (marks[n//2 - 1] + marks[n//2]) / 2
else:
    median = marks[n//2]
print(f"{mean:.6f} {median:.6f}")
