problem_format_version: 2025-09
type: scoring
name: Product
uuid: 5d0c1f0e-6b0a-4f57-9a43-2f6f3c8e7b11
limits:
  time_limit: 1
