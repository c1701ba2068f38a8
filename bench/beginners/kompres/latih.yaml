# Write each run of equal letters in a word as the letter and the run's length: aaabcc becomes a3b1c2.
version: 2
input: |
  s
where: |
  s in "a-z"
  1 <= |s| <= 10^5
solution: solution.cpp
