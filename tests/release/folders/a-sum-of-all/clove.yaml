name: "A. Sum of \"All\""
url: "https://example.org/problem/1/A"
time-limit: 1.5
memory-limit: 256
input-file: "sum.in"
output-file: "sum.out"
