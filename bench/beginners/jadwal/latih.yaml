# Given each film's start and end, print the most films one can watch whole; one may start just as another ends.
version: 2
input: |
  n
  repeat n: s e
where: |
  1 <= n <= 10^5
  0 <= s < e <= 10^9
solution: solution.cpp
