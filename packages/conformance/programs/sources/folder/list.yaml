apiVersion: v1
kind: List
metadata: { name: a-list-may-have-a-name }
items:
  - apiVersion: v1
    kind: Secret
    metadata: { name: keys, namespace: default }
    stringData: { password: hush-hush }
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: { name: reader, annotations: { kept: "yes" } }
    rules: [{ apiGroups: [""], resources: [pods], verbs: [get] }]
