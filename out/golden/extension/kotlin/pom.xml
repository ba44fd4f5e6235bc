<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.pulumi</groupId>
  <artifactId>crds-kotlin-build</artifactId>
  <version>0.1.0</version>
  <name>crds-kotlin-build</name>
  <description>A Pulumi SDK for Kubernetes custom resources.</description>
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
