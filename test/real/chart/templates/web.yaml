# A page that holds the node's name, and that is written only once the cluster's DNS has answered.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: { app: web }
  template:
    metadata:
      labels: { app: web }
    spec:
      terminationGracePeriodSeconds: 0
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: web
          image: busybox:1.37
          command:
            - sh
            - -ec
            - |
              until nslookup -type=a web.{{ .Release.Namespace }}.svc.cluster.local; do sleep 1; done
              echo "Hello from $NODE" > /www/index.html
              exec httpd -f -p 8080 -h /www
          env:
            - name: NODE
              valueFrom:
                fieldRef: { fieldPath: spec.nodeName }
          readinessProbe:
            httpGet: { port: 8080 }
            periodSeconds: 2
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: www, mountPath: /www }
      volumes:
        - name: www
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: web
spec:
  type: NodePort
  selector: { app: web }
  ports:
    - { port: 8080, nodePort: 30080 }
