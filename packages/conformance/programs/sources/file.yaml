apiVersion: v1
kind: ConfigMap
metadata:
  name: from-file
  annotations: { pulumi.com/deletionPropagationPolicy: background }
