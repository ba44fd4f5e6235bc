apiVersion: garden.example.com/v1
kind: Planter
metadata: { name: herbs }
spec: { litres: 20, other_key: { innerKey: kept } }
