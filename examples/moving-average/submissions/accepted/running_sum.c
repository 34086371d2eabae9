#include <stdlib.h>

double* solution(double readings[], size_t readings_len, int width) {
    int count = (int)readings_len;
    double* means = malloc(readings_len * sizeof(double));
    double sum = 0;
    int start = 0;
    int end = 0;
    for (int i = 0; i < count; i++) {
        while (end < count && end <= i + width / 2) sum += readings[end++];
        while (start < i - width / 2) sum -= readings[start++];
        means[i] = sum / (end - start);
    }
    return means;
}
