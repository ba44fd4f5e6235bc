package helm

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"example.com/standin/internal/wire"
	"example.com/standin/yaml"
)

// ChartArgs holds the arguments of NewChart. Give either Chart or Path.
type ChartArgs struct {
	// What the templates find in Capabilities.APIVersions.
	APIVersions pulumi.StringArrayInput
	// Keep the objects of the chart's test hooks.
	IncludeTestHookResources pulumi.BoolInput
	// Do not wait for the objects to become ready.
	SkipAwait pulumi.BoolInput
	// Leave the chart's crds folder out.
	SkipCRDRendering pulumi.BoolInput
	// The release's namespace.
	Namespace pulumi.StringInput
	// What the templates find in Capabilities.KubeVersion.
	KubeVersion pulumi.StringInput
	// Values for the chart.
	Values pulumi.MapInput
	// Each may change an object before it is declared.
	Transformations []yaml.Transformation
	// A prefix for the release's name, and for the Pulumi names of the children.
	ResourcePrefix string
	// The name under which Helm knows the repository. FetchArgs.Repo takes a URL.
	Repo pulumi.StringInput
	// The name or URL of a chart to download.
	Chart pulumi.StringInput
	// The chart's version. The default is the latest.
	Version pulumi.StringInput
	// How to download the chart.
	FetchArgs FetchArgsInput
	// The folder that holds Chart.yaml.
	Path pulumi.StringInput
}

// chartArgs has the names that the provider reads.
type chartArgs struct {
	APIVersions              []string               `json:"api_versions,omitempty"`
	IncludeTestHookResources bool                   `json:"include_test_hook_resources,omitempty"`
	SkipAwait                bool                   `json:"-"`
	SkipCRDRendering         bool                   `json:"skip_crd_rendering,omitempty"`
	Namespace                string                 `json:"namespace,omitempty"`
	KubeVersion              string                 `json:"kube_version,omitempty"`
	Values                   map[string]interface{} `json:"values,omitempty"`
	Transformations          []yaml.Transformation  `json:"-"`
	ResourcePrefix           string                 `json:"-"`
	Repo                     string                 `json:"repo,omitempty"`
	Chart                    string                 `json:"chart,omitempty"`
	Version                  string                 `json:"version,omitempty"`
	FetchArgs                fetchArgs              `json:"fetch_opts"`
	Path                     string                 `json:"path,omitempty"`
}

// FetchArgs says how to download a chart. These are the flags of helm pull.
type FetchArgs struct {
	// The chart's version.
	Version pulumi.StringInput
	// The certificate authority that the repository's certificate must come from.
	CAFile pulumi.StringInput
	// The client certificate.
	CertFile pulumi.StringInput
	// The key of the client certificate.
	KeyFile pulumi.StringInput
	// The folder to download to.
	Destination pulumi.StringInput
	// The public keys that Verify uses.
	Keyring pulumi.StringInput
	// The password for basic authentication.
	Password pulumi.StringInput
	// The repository's URL.
	Repo pulumi.StringInput
	// The folder to unpack to.
	UntarDir pulumi.StringInput
	// The user name for basic authentication.
	Username pulumi.StringInput
	// Helm's home folder.
	Home pulumi.StringInput
	// Consider pre-release versions when no version is given.
	Devel pulumi.BoolPtrInput
	// Download the provenance file too.
	Prov pulumi.BoolPtrInput
	// Unpack the chart.
	Untar pulumi.BoolPtrInput
	// Check the chart's signature.
	Verify pulumi.BoolPtrInput
}

type fetchArgs struct {
	Version     string `json:"version,omitempty"`
	CAFile      string `json:"ca_file,omitempty"`
	CertFile    string `json:"cert_file,omitempty"`
	KeyFile     string `json:"key_file,omitempty"`
	Destination string `json:"destination,omitempty"`
	Keyring     string `json:"keyring,omitempty"`
	Password    string `json:"password,omitempty"`
	Repo        string `json:"repo,omitempty"`
	UntarDir    string `json:"untar_dir,omitempty"`
	Username    string `json:"username,omitempty"`
	Home        string `json:"home,omitempty"`
	Devel       *bool  `json:"devel,omitempty"`
	Prov        *bool  `json:"prov,omitempty"`
	Untar       *bool  `json:"untar,omitempty"`
	Verify      *bool  `json:"verify,omitempty"`
}

// ChartArgsInput is ChartArgs or an output of it.
type ChartArgsInput interface {
	pulumi.Input

	ToChartArgsOutput() ChartArgsOutput
	ToChartArgsOutputWithContext(context.Context) ChartArgsOutput
}

func (ChartArgs) ElementType() reflect.Type {
	return wire.TypeOf((*chartArgs)(nil))
}

func (args ChartArgs) ToChartArgsOutput() ChartArgsOutput {
	return pulumi.ToOutput(args).(ChartArgsOutput)
}

func (args ChartArgs) ToChartArgsOutputWithContext(ctx context.Context) ChartArgsOutput {
	return pulumi.ToOutputWithContext(ctx, args).(ChartArgsOutput)
}

// ChartArgsOutput resolves when all the arguments have.
type ChartArgsOutput struct{ *pulumi.OutputState }

func (ChartArgsOutput) ElementType() reflect.Type {
	return wire.TypeOf((*chartArgs)(nil))
}

func (output ChartArgsOutput) ToChartArgsOutput() ChartArgsOutput {
	return output
}

func (output ChartArgsOutput) ToChartArgsOutputWithContext(context.Context) ChartArgsOutput {
	return output
}

// FetchArgsInput is FetchArgs or an output of it.
type FetchArgsInput interface {
	pulumi.Input

	ToFetchArgsOutput() FetchArgsOutput
	ToFetchArgsOutputWithContext(context.Context) FetchArgsOutput
}

func (FetchArgs) ElementType() reflect.Type {
	return wire.TypeOf((*fetchArgs)(nil))
}

func (args FetchArgs) ToFetchArgsOutput() FetchArgsOutput {
	return pulumi.ToOutput(args).(FetchArgsOutput)
}

func (args FetchArgs) ToFetchArgsOutputWithContext(ctx context.Context) FetchArgsOutput {
	return pulumi.ToOutputWithContext(ctx, args).(FetchArgsOutput)
}

// FetchArgsOutput resolves when all the arguments have.
type FetchArgsOutput struct{ *pulumi.OutputState }

func (FetchArgsOutput) ElementType() reflect.Type {
	return wire.TypeOf((*fetchArgs)(nil))
}

func (output FetchArgsOutput) ToFetchArgsOutput() FetchArgsOutput {
	return output
}

func (output FetchArgsOutput) ToFetchArgsOutputWithContext(context.Context) FetchArgsOutput {
	return output
}

func init() {
	pulumi.RegisterOutputType(ChartArgsOutput{})
	pulumi.RegisterOutputType(FetchArgsOutput{})
}
