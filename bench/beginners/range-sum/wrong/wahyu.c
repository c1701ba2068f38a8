#include <stdio.h>

long long total[100010];

int main()
{
	int n, q, i, x, l, r;
	scanf("%d %d", &n, &q);
	total[0] = 0;
	for (i = 1; i <= n; i++)
	{
		scanf("%d", &x);
		total[i] = total[i - 1] + x;
	}
	for (i = 1; i <= q; i++)
	{
		scanf("%d %d", &l, &r);
		printf("%d\n", total[r] - total[l - 1]);
	}
	return 0;
}
