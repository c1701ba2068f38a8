import math

def is_prime(n):
    for d in range(2, int(math.sqrt(n)) + 1):
        if n % d == 0:
            return False
    return True

t = int(input())
for i in range(t):
    number = int(input())
    print("YES" if is_prime(number) else "NO")
