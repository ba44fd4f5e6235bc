package wire

import (
	"context"
	"reflect"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

func expect(t *testing.T, output pulumi.Output, wanted interface{}) {
	t.Helper()
	result, err := internals.UnsafeAwaitOutput(context.Background(), output)
	if err != nil || !reflect.DeepEqual(result.Value, wanted) {
		t.Errorf("got %#v and the error %v, but wanted %#v", result.Value, err, wanted)
	}
}

func TestIndexGivesTheZeroValueForAMissingElement(t *testing.T) {
	list := pulumi.ToStringArray([]string{"a", "b"}).ToStringArrayOutput()
	for index, wanted := range map[int]string{-1: "", 1: "b", 2: ""} {
		expect(t, pulumi.StringOutput{OutputState: Index(list, pulumi.Int(index))}, wanted)
	}
	table := pulumi.IntMap{"a": pulumi.Int(1)}.ToIntMapOutput()
	expect(t, pulumi.IntOutput{OutputState: Index(table, pulumi.String("a"))}, 1)
	expect(t, pulumi.IntOutput{OutputState: Index(table, pulumi.String("b"))}, 0)
}

func TestElemUndoesPointer(t *testing.T) {
	pointer := pulumi.StringPtrOutput{OutputState: Pointer(context.Background(), pulumi.String("a"))}
	expect(t, pulumi.StringOutput{OutputState: Elem(pointer)}, "a")
}

func TestUntypedJoinsOtherFieldsWithoutOverridingTypedOnes(t *testing.T) {
	args := struct {
		Name        string                 `pulumi:"name"`
		Pair        int                    `key:"a,b"`
		OtherFields map[string]interface{} `others:""`
	}{"typed", 1, map[string]interface{}{"name": "other", "extra": true}}
	wanted := untypedArgs{"name": "typed", "a,b": 1, "extra": true}
	if sent := Untyped(&args); !reflect.DeepEqual(sent, wanted) {
		t.Errorf("got %#v", sent)
	}
}
