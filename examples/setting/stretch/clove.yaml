time-limit: 1
