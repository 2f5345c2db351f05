- insert:
    - id: failure-alerts
      name: failure-alerts
