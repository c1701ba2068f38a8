# For each of t numbers, print YES if it is prime and NO if not.
version: 2
input: |
  t
  repeat t: x
where: |
  1 <= t <= 1000
  1 <= x <= 10^6
solution: solution.cpp
