apiVersion: v1
kind: ConfigMap
metadata:
  name: "{{ .Values.name }}"
  annotations: { pulumi.com/deletionPropagationPolicy: background }
