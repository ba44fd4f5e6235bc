// Package apiextensions stands in for the package that each base SDK has.
package apiextensions

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

// CustomResource is an object of any kind.
type CustomResource struct{ pulumi.CustomResourceState }
