"""An add-on and a rule, as a team would write them in its own repository."""

import jsii
from cdktf_sovereign import (
    AddOnStage,
    IClusterAddOn,
    IRule,
    NodeRole,
    Port,
    RuleFinding,
    RuleSeverity,
    TalosPatch,
    ValueKind,
)


@jsii.implements(IClusterAddOn)
class LogShipper:
    def __init__(self, collector):
        self.collector = collector

    def install(self, scope):
        scope.allow_egress(f"{self.collector}/32", Port.tcp(6514), "logs")
        scope.add_patch(
            TalosPatch.from_object(
                {"machine": {"sysctls": {"fs.inotify.max_user_watches": "524288"}}}
            ),
            role=NodeRole.WORKER,
        )
        scope.add_helm_chart(
            "shipper",
            AddOnStage.SERVICE,
            chart="./charts/hello",
            namespace="logs",
            default_values={"greeting": f"Logs of {scope.cluster_name}"},
        )


@jsii.implements(IRule)
class RequireOwnerTag:
    @property
    def id(self):
        return "acme/owner-tag"

    @property
    def severity(self):
        return RuleSeverity.ERROR

    @property
    def summary(self):
        return "A machine has no Owner tag."

    @property
    def cure(self):
        return "Add an Owner to its tags."

    def check(self, stack):
        findings = []
        for machine in stack.resources_of_type("cloudstack_instance"):
            kind = machine.attribute("tags").field("Owner").kind
            if kind == ValueKind.ABSENT:
                findings.append(
                    RuleFinding(resource=machine, message="has no Owner tag")
                )
            elif kind == ValueKind.UNKNOWN:
                findings.append(
                    RuleFinding(
                        resource=machine, message="may have no Owner tag", unknown=True
                    )
                )
        return findings
