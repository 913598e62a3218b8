import unittest

from cdktf import TerraformVariable, Testing
from cdktf_sovereign import EntranceKind, LoadBalancer, Peer, Port, Reach, Reachability
from main import Shop


class ShopTest(unittest.TestCase):
    def test_only_the_nodes_reach_the_database(self):
        shop = Shop(Testing.app())
        reach = Reachability.of(shop)
        self.assertEqual(reach.from_internet(shop.data), [])
        self.assertEqual(
            reach.between(shop.workers, shop.database, Port.tcp(5432)), Reach.OPEN
        )
        self.assertEqual(
            reach.between(shop.cluster, shop.database, Port.tcp(22)), Reach.CLOSED
        )

    def test_a_balancer_would_publish_it(self):
        shop = Shop(Testing.app())
        LoadBalancer(shop, "reports", network=shop.data).add_listener(
            "sql", port=5432, targets=[shop.database], allowed_sources=[Peer.any_ipv4()]
        )
        [entrance] = Reachability.of(shop).from_internet(shop.data)
        self.assertEqual(
            (entrance.kind, entrance.reach, entrance.target_port, entrance.sources),
            (EntranceKind.BALANCER, Reach.OPEN, 5432, ["0.0.0.0/0"]),
        )

    def test_a_variable_is_unknown(self):
        shop = Shop(Testing.app())
        shop.data.acl.allow_ingress(
            Peer.ipv4(TerraformVariable(shop, "admins").string_value), Port.tcp(9187)
        )
        shop.workers.nodes[0].network.allow_to(
            Peer.ipv4(shop.data.cidr), Port.tcp(9187)
        )
        self.assertEqual(
            Reachability.of(shop).between(shop.workers, shop.data, Port.tcp(9187)),
            Reach.UNKNOWN,
        )

    def test_a_machine_needs_an_owner(self):
        with self.assertRaisesRegex(
            RuntimeError, r"shop/database/Resource: has no Owner tag \[acme/owner-tag\]"
        ):
            Testing.synth(Shop(Testing.app(), owner=None), True)

    def test_it_synthesizes_in_every_way(self):
        app = Testing.app()
        shop = Shop(app)
        self.assertIn("helm_release", Testing.synth(shop, True))
        Testing.full_synth(shop)
        app.synth()
