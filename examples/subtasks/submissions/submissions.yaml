partially_accepted/narrow.c:
  score: 40
  secret/2-large:
    required: [WA]
