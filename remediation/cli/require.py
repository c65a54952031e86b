"""`require`."""

from typing import Annotated

import typer

from remediation.cli.render import emit_json, say, show_result
from remediation.cli.restores import status_of
from remediation.cli.session import AsJson, By, Reason, full_id, order_from, session_of
from remediation.errors import BadInputError
from remediation.kinds.subnet import NSG, ROUTE_TABLE
from remediation.model.resource_id import ResourceId, parse_scope
from remediation.operations.responses import results_json
from remediation.reconciler import requirements as workflow


def require(
    context: typer.Context,
    scope: Annotated[
        str,
        typer.Argument(
            metavar="SCOPE",
            callback=full_id,
            help="The id of a subscription, resource group, VNet or subnet.",
        ),
    ],
    nsg: Annotated[bool, typer.Option("--nsg", help="Require an NSG.")] = False,
    route_table: Annotated[
        bool, typer.Option("--route-table", help="Require a route table.")
    ] = False,
    nothing: Annotated[
        bool, typer.Option("--nothing", help="Exempt this scope from a wider requirement.")
    ] = False,
    remove: Annotated[
        bool, typer.Option("--remove", help="Remove this scope's requirement.")
    ] = False,
    reason: Reason = "",
    by: By = None,
    as_json: AsJson = False,
) -> int:
    """Report subnets that are in use without an NSG or a route table.

    The requirement on the narrowest scope decides. A subnet that falls short gets a card and is
    listed by `status`, whether or not it is protected. Rulekeeper never attaches a link itself.

    GatewaySubnet, AzureFirewallSubnet, AzureFirewallManagementSubnet and RouteServerSubnet are
    exempt, and AzureBastionSubnet needs no route table.
    """
    if (nsg or route_table) + nothing + remove != 1:
        raise BadInputError("give --nsg, --route-table or both; or else --nothing or --remove")
    scope, order, session = parse_scope(scope), order_from(by, reason), session_of(context)
    if (target := ResourceId.of_target(scope)) and not target[0].kind.requirable:
        raise BadInputError(f"a requirement is on subnets, and {target[0].label} holds none")
    items = None if remove else [NSG] * nsg + [ROUTE_TABLE] * route_table
    results = workflow.require(session.services, scope, items, order)
    if as_json:
        emit_json(results_json(results))
    else:
        for result in results:
            show_result(result)
        done = "removed" if remove else "set"
        say(f"The requirement is {done}. Subnets in use that fall short: {len(results):,}.")
    session.send_cards()
    return status_of(results)
