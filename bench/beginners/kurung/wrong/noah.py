def balanced(text):
    stack = []
    for ch in text:
        if ch == "(":
            stack.append(ch)
        else:
            if len(stack) == 0:
                return False
            stack.pop()
    return True

t = int(input())
for _ in range(t):
    if balanced(input()):
        print("YES")
    else:
        print("NO")
