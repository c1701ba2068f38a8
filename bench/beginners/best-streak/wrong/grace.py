tests = int(input())
for test in range(tests):
    n = int(input())
    values = [int(x) for x in input().split()]
    current = values[0]
    best = values[0]
    for i in range(1, n):
        if current < 0:
            current = values[i]
        else:
            current += values[i]
        if current > best:
            best = current
    print(current)
