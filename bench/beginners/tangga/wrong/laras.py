n = int(input())
MOD = 10**9 + 7

dp = [0] * (n + 1)
dp[1] = 1
dp[2] = 2
dp[3] = 4
for i in range(4, n + 1):
    dp[i] = (dp[i-1] + dp[i-2] + dp[i-3]) % MOD

print(dp[n])
