#include <bits/stdc++.h>
using namespace std;
char grid[105][105];
int around[105][105];
int main()
{
	int rows, cols;
	cin >> rows >> cols;
	for (int i = 1; i <= rows; i++)
		for (int j = 1; j <= cols; j++)
		{
			cin >> grid[i][j];
			if (grid[i][j] == '*')
				for (int x = i - 1; x <= i + 1; x++)
					for (int y = j - 1; y <= j + 1; y++)
						around[x][y]++;
		}
	for (int i = 1; i <= rows; i++)
		for (int j = 1; j <= cols; j++)
			if (grid[i][j] == '*') cout << "*";
			else cout << around[i][j];
		cout << endl;
	return 0;
}
