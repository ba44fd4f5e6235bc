namePrefix: from-
configMapGenerator:
  - name: kustomization
    options: { disableNameSuffixHash: true }
commonAnnotations: { pulumi.com/deletionPropagationPolicy: background }
