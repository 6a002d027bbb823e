name: Thirds
url: https://example.org/thirds
time-limit: 5
memory-limit: 32
output-limit: 1
flags: -DDECIMALS=4
sanitize: false
include: [../lib]   # paths count from the folder
ignore-case: true
tolerance: 1e-3
reference: exact.py
validator: whole.py
