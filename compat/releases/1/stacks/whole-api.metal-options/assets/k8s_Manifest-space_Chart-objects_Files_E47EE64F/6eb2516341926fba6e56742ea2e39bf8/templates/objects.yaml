{{- $documents := list }}
{{- range .Values.objects }}{{ $documents = append $documents . }}{{ end }}
{{- range .Values.texts }}
  {{- range regexSplit "(?m)^---(\\s|$)" . -1 }}
    {{- $document := fromYaml . }}
    {{- if and $document.Error (not $document.kind) }}{{ fail "a manifest is not a YAML mapping" }}{{ end }}
    {{- if $document }}{{ $documents = append $documents $document }}{{ end }}
  {{- end }}
{{- end }}
{{- range $documents }}
  {{- $objects := list . }}
  {{- if and (hasSuffix "List" .kind) (hasKey . "items") }}{{ $objects = .items }}{{ end }}
  {{- range $objects }}
    {{- $_ := set .metadata "namespace" (.metadata.namespace | default $.Values.namespace) }}
    {{- if has .kind ($.Values.keep | default list) }}
      {{- $_ := set .metadata "annotations" (.metadata.annotations | default dict) }}
      {{- $_ := set .metadata.annotations "helm.sh/resource-policy" "keep" }}
    {{- end }}
---
{{ toJson . }}
  {{- end }}
{{- end }}
