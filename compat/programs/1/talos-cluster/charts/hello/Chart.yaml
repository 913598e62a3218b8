apiVersion: v2
name: hello
description: One ConfigMap, to show a local chart
version: 0.1.0
