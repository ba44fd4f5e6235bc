<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.pulumi</groupId>
  <artifactId>kubernetes-kotlin-build</artifactId>
  <version>4.32.0</version>
  <name>kubernetes-kotlin-build</name>
  <description>A Pulumi SDK for Kubernetes.</description>
  <developers>
    <developer>
      <name>The authors of this SDK</name>
    </developer>
  </developers>
  <licenses>
    <license>
      <name>Apache-2.0</name>
    </license>
  </licenses>
  <packaging>pom</packaging>
  <modules>
    <module>runtime</module>
    <module>java</module>
    <module>kotlin</module>
  </modules>
</project>
