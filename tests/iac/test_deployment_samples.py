"""Other people's templates and manifests."""

from remediation.documents import decode
from remediation.iac.readers.joining import join
from remediation.iac.readers.placing import place_all
from remediation.iac.readers.service_operator import parse_manifests, read_manifests
from remediation.iac.readers.template import parse_template, read_template
from remediation.iac.readers.template.bicep import read_parameters
from remediation.sandbox.example import GROUP
from tests.iac.template.writing import HERE, items_of


def templates(samples):
    paths = (samples / "data/desired/arm-templates").glob("*.json")
    return [path for path in paths if ".parameters." not in path.name]


def read(path, scope=None, given=None):
    own = path.with_suffix(".parameters.json")
    parameters = (read_parameters(own) if own.exists() else {}) | (given or {})
    deployment = read_template(parse_template(decode(path.read_bytes())), parameters, scope)
    return join(deployment, relative=scope is None)


def import_faults(path, given=None):
    placed, faults = place_all(read(path, HERE, given), [], GROUP, None)
    assert placed or faults
    return [*faults, *(f for it in placed.values() for f in it.kind.review(it.items).faults)]


# What five templates leave to whoever deploys them, or to `uniqueString()`.
LEFT_OPEN = {
    "101-azure-bastion-nsg": {"bastion-host-name": "bastion"},
    "101-azurefirewall-create-with-firewallpolicy-apprule-netrule-ipgroups": {
        name: name.lower()
        for name in ("virtualNetworkName", "infraipgroup", "workloadipgroup", "firewallPolicyName")
    },
    "101-azurefirewall-create-with-firewallpolicy-ipgroups": {
        name: name.lower()
        for name in ("virtualNetworkName", "ipgroups_name1", "ipgroups_name2", "firewallPolicyName")
    },
    "azure-sql-managed-instance-nestedtemplates-vnet": {
        "vnetResourceName": "vnet",
        "managedInstanceSubnetName": "snet",
        "managedInstanceSubnetAddressRange": "10.0.0.0/24",
        "managedInstanceNSGName": "nsg",
        "managedInstanceRouteTableName": "rt",
        "miManagementIps": ["192.0.2.1/32", "192.0.2.2/32"],
    },
    "sap-2-tier-marketplace-image-shared-newnsg": {"nsgName": "nsg", "osType": "Linux"},
}


def test_fifteen_templates_import_as_they_are_and_all_with_their_parameters(samples):
    paths = templates(samples)
    refused = {path.stem: faults for path in paths if (faults := import_faults(path))}
    assert (len(paths), refused.keys()) == (20, LEFT_OPEN.keys())
    for path in (it for it in paths if it.stem in refused):
        assert all("parameter" in fault for fault in refused[path.stem]), refused[path.stem]
        assert import_faults(path, LEFT_OPEN[path.stem]) == []


def test_eighteen_templates_are_compared_whole_and_the_rest_name_a_parameter(samples):
    readings = {path.stem: read(path) for path in templates(samples)}
    short = [reading for reading in readings.values() if reading.unread or not reading.sources]
    assert (len(readings), len(short)) == (20, 2)
    assert all(reading.unread for reading in short)
    assert all("has no value" in each.why for reading in short for each in reading.unread)

    def counts(name):
        return {key: len(items) for key, items in items_of(readings[name]).items()}

    assert counts("201-traffic-manager-vm") == {"Subnet": 0, "MyNSG": 1}
    assert counts("201-nsg-dmz-in-vnet").items() >= {"fensg": 2, "appnsg": 3, "dbnsg": 4}.items()
    assert counts("fw-docs-qs").items() >= {"vm-nsg1": 1, "vm-nsg2": 1, "rt-01": 1}.items()


def test_the_operators_samples_are_read_whole(samples):
    paths = sorted((samples / "data/desired/aso").glob("v2025*.yaml"))
    data = b"\n---\n".join(path.read_bytes() for path in paths)
    reading = join(read_manifests(parse_manifests(decode(data))))
    assert reading.unread == ()
    assert items_of(reading) == {
        "aso-sample-rulecollectiongroup": ["priority"],
        "samplensg": ["samplerule"],
        "sampleroutetable": ["sampleroute", "disableBgpRoutePropagation"],
        "samplesubnet": [],
    }
    for path in (samples / "data/desired/aso").glob("*.yaml"):
        alone = read_manifests(parse_manifests(decode(path.read_bytes())))
        assert (len(alone.resources), join(alone).unread) == (1, ())
