"""Which resource groups a service owns."""

import pytest

from remediation.azure.errors import ArmError
from remediation.doctor import required_actions as rights
from remediation.sandbox import deployment
from remediation.sandbox.example import NSG, SUBSCRIPTION

CLUSTER = (
    f"{NSG.partition('/providers/')[0]}/providers/Microsoft.ContainerService/managedClusters/a"
)


def test_only_a_managed_group_has_a_manager(world):
    world.create()
    group = world.manage_group("MC_shop", by=CLUSTER)
    world.arm.page_size = 1

    assert world.services.arm.managed_groups(SUBSCRIPTION) == {group.lower(): CLUSTER}


def test_reading_groups_takes_a_right(world):
    deployment.grant(world.arm, [rights.READ_ACTIVITY_LOG])
    with pytest.raises(
        ArmError, match=r"(?i)Microsoft.Resources/subscriptions/resourceGroups/read"
    ):
        deployment.as_the_function(world.arm, world.clock).managed_groups(SUBSCRIPTION)
