#include <stdio.h>

int main(void) {
    int count;
    long long number, sum = 0;
    scanf("%d", &count);
    for (int read = 0; read < count; read++) {
        scanf("%lld", &number);
        sum += number;
    }
    printf("%.2f\n", (double) sum / count);
}
