openapi: 3.1.0
info:
  title: Forecourt staff API
  version: '1'
  description: The store's order board.
servers:
  - url: /api/staff/v1
paths: {}
