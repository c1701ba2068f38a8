#include <iostream>
#include <vector>
using namespace std;

int main()
{
    int stairs;
    cin >> stairs;
    vector<long long> ways(stairs);
    ways.at(0) = 1;
    for (int i = 1; i <= stairs; i++)
    {
        for (int step = 1; step <= 3; step++)
        {
            if (i - step >= 0)
                ways.at(i) += ways.at(i - step);
        }
        ways.at(i) %= 1000000007;
    }
    cout << ways.at(stairs) << endl;
}
