# For each of t words of round brackets, print YES if it is balanced and NO if not.
version: 2
input: |
  t
  repeat t: s
where: |
  1 <= t <= 100
  s in "()"
  1 <= |s| <= 1000
solution: solution.cpp
