t = int(input())
for kasus in range(t):
  s = input()
  level = 0
  for c in s:
    if c == '(':
      level = level + 1
    else:
      level = level - 1
    if level < 0:
      print("NO")
      break
  if level == 0:
    print("YES")
  else:
    print("NO")
