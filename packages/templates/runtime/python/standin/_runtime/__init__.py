"""Builds the SDK's classes from tables, each when it is first used. The .pyi files declare the same classes."""
