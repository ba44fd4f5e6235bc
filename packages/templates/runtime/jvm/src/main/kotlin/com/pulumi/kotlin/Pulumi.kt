package com.pulumi.kotlin

import com.pulumi.Context
import com.pulumi.core.Output
import com.pulumi.core.Tuples
import kotlinx.coroutines.runBlocking

public object Pulumi {
    /** Runs a stack and waits for it. If it fails, the process exits. */
    public fun run(block: suspend (Context) -> Unit) {
        com.pulumi.Pulumi.run { context -> runBlocking { block(context) } }
    }
}

/** Exports a plain value as a stack output. */
public fun Context.export(name: String, value: Any): Context = export(name, Output.of(value))

// These let a program destructure the value of Output.tuple.
public operator fun <T> Tuples.Tuple1<T>.component1(): T? = t1
public operator fun <T> Tuples.Tuple2<T, *>.component1(): T? = t1
public operator fun <T> Tuples.Tuple2<*, T>.component2(): T? = t2
public operator fun <T> Tuples.Tuple3<T, *, *>.component1(): T? = t1
public operator fun <T> Tuples.Tuple3<*, T, *>.component2(): T? = t2
public operator fun <T> Tuples.Tuple3<*, *, T>.component3(): T? = t3
public operator fun <T> Tuples.Tuple4<T, *, *, *>.component1(): T? = t1
public operator fun <T> Tuples.Tuple4<*, T, *, *>.component2(): T? = t2
public operator fun <T> Tuples.Tuple4<*, *, T, *>.component3(): T? = t3
public operator fun <T> Tuples.Tuple4<*, *, *, T>.component4(): T? = t4
public operator fun <T> Tuples.Tuple5<T, *, *, *, *>.component1(): T? = t1
public operator fun <T> Tuples.Tuple5<*, T, *, *, *>.component2(): T? = t2
public operator fun <T> Tuples.Tuple5<*, *, T, *, *>.component3(): T? = t3
public operator fun <T> Tuples.Tuple5<*, *, *, T, *>.component4(): T? = t4
public operator fun <T> Tuples.Tuple5<*, *, *, *, T>.component5(): T? = t5
public operator fun <T> Tuples.Tuple6<T, *, *, *, *, *>.component1(): T? = t1
public operator fun <T> Tuples.Tuple6<*, T, *, *, *, *>.component2(): T? = t2
public operator fun <T> Tuples.Tuple6<*, *, T, *, *, *>.component3(): T? = t3
public operator fun <T> Tuples.Tuple6<*, *, *, T, *, *>.component4(): T? = t4
public operator fun <T> Tuples.Tuple6<*, *, *, *, T, *>.component5(): T? = t5
public operator fun <T> Tuples.Tuple6<*, *, *, *, *, T>.component6(): T? = t6
public operator fun <T> Tuples.Tuple7<T, *, *, *, *, *, *>.component1(): T? = t1
public operator fun <T> Tuples.Tuple7<*, T, *, *, *, *, *>.component2(): T? = t2
public operator fun <T> Tuples.Tuple7<*, *, T, *, *, *, *>.component3(): T? = t3
public operator fun <T> Tuples.Tuple7<*, *, *, T, *, *, *>.component4(): T? = t4
public operator fun <T> Tuples.Tuple7<*, *, *, *, T, *, *>.component5(): T? = t5
public operator fun <T> Tuples.Tuple7<*, *, *, *, *, T, *>.component6(): T? = t6
public operator fun <T> Tuples.Tuple7<*, *, *, *, *, *, T>.component7(): T? = t7
public operator fun <T> Tuples.Tuple8<T, *, *, *, *, *, *, *>.component1(): T? = t1
public operator fun <T> Tuples.Tuple8<*, T, *, *, *, *, *, *>.component2(): T? = t2
public operator fun <T> Tuples.Tuple8<*, *, T, *, *, *, *, *>.component3(): T? = t3
public operator fun <T> Tuples.Tuple8<*, *, *, T, *, *, *, *>.component4(): T? = t4
public operator fun <T> Tuples.Tuple8<*, *, *, *, T, *, *, *>.component5(): T? = t5
public operator fun <T> Tuples.Tuple8<*, *, *, *, *, T, *, *>.component6(): T? = t6
public operator fun <T> Tuples.Tuple8<*, *, *, *, *, *, T, *>.component7(): T? = t7
public operator fun <T> Tuples.Tuple8<*, *, *, *, *, *, *, T>.component8(): T? = t8
