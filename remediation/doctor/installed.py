"""The settings and the storage, from which the other checks learn what is installed.

Each part is opened by itself, where another command would stop at the first that fails.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from remediation.azure.arm import Arm
from remediation.azure.identity import default_credential
from remediation.azure.teams_webhook import Webhook
from remediation.clock import Clock
from remediation.doctor.findings import DEPLOY, Finding, Level, Report
from remediation.errors import (
    BadInputError,
    DamagedError,
    NewerFormatError,
    RulekeeperError,
    StorageError,
)
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.parallel import parallel_map
from remediation.reconciler.load import ProtectedResource, load_if_protected
from remediation.services import Services, arm_for
from remediation.settings import PREFIX, DecisionSettings, Mode, Settings
from remediation.store import Store
from remediation.store.account import Account
from remediation.store.checkup import Checkup
from remediation.store.control import Installation
from remediation.store.rows import without_state
from remediation.words import count, sentence

_NAMES = [PREFIX + name.upper() for name in Settings.model_fields]
_STORAGE_ADVICE = (
    "Set RULEKEEPER_STORAGE as `azd env get-value RULEKEEPER_STORAGE` prints it, and run `az "
    "login`. You need the roles Storage Blob Data Contributor, Storage Queue Data Contributor and "
    "Storage Table Data Contributor on the account, which Owner does not include."
)


@dataclass(frozen=True)
class Storage:
    services: Services
    """It decides by the Function's settings, whatever this shell's are, and posts nothing."""
    checkup: Checkup


@dataclass(frozen=True)
class Installed:
    """A part is None where it could not be had, which has been reported."""

    clock: Clock
    arm: Arm | None
    webhook: Webhook | None
    """This shell's."""
    storage: Storage | None = None
    function: Installation | None = None
    protected: tuple[ProtectedResource, ...] = ()
    bad_settings: bool = False
    policy: Policy = field(default_factory=Policy)
    """If it is damaged, only the Function's settings."""

    def protected_in(self, scope: str) -> list[ProtectedResource]:
        return [each for each in self.protected if each.state.resource.is_in(scope)]


def open_installed(environ: Mapping[str, str], clock: Clock, report: Report) -> Installed:
    settings, bad = _read_settings(environ, report)
    arm = arm_for(settings, clock)
    # The default is another cloud than the one that a bad endpoint was meant for.
    usable = None if f"{PREFIX}ARM_ENDPOINT" in bad else arm
    webhook = Webhook(settings.teams_webhook) if settings.teams_webhook else None
    found = Installed(clock, usable, webhook, bad_settings=bool(bad))
    try:
        if settings.storage is None:
            raise BadInputError("RULEKEEPER_STORAGE is not set")
        account = Account.open(settings.storage.get_secret_value(), default_credential)
        store, checkup = Store(account, clock), Checkup(account)
        function = _read_function(store, checkup, settings, report)
    except (BadInputError, StorageError) as error:
        report(Finding("settings", Level.UNCHECKED, "The Function's settings are in storage."))
        report(Finding("storage", Level.FAULT, sentence(error), _STORAGE_ADVICE))
        return found

    if function and function.network_api_version:
        arm = arm_for(settings, clock, function.network_api_version)
    storage = Storage(Services(clock, arm, store, None, function or Installation()), checkup)
    policy = _read_policy(storage.services, report) if function else found.policy
    protected = _check_storage(storage, report, may_write=function is not None)
    return replace(
        found,
        arm=usable and arm,
        storage=storage,
        function=function,
        protected=protected,
        policy=policy,
    )


def _read_settings(environ: Mapping[str, str], report: Report) -> tuple[Settings, set[str]]:
    """Without those that are bad, and their names."""
    bad = set()
    for name in sorted(environ):
        if name in _NAMES:
            try:
                Settings.read({name: environ[name]})
            except BadInputError as error:
                bad.add(name)
                advice = "Mend or unset it in this shell (docs/settings.md)."
                report(Finding("settings", Level.FAULT, sentence(error), advice))
        elif meant := get_close_matches(name.upper(), _NAMES, 1, cutoff=0.92):
            text = f"{name} is no setting, and is ignored."
            report(Finding("settings", Level.WARNING, text, f"Rename it {meant[0]}."))
    return Settings.read({name: environ[name] for name in environ.keys() - bad}), bad


def _read_function(
    store: Store, checkup: Checkup, settings: Settings, report: Report
) -> Installation | None:
    if not checkup.has_settings():
        text = f"No Function has stored its settings in the account {checkup.account_name}."
        advice = (
            "Check that RULEKEEPER_STORAGE names the Function app's own account. A new app stores "
            f"them within 5 minutes. If there is none, {DEPLOY}."
        )
        report(Finding("settings", Level.FAULT, text, advice))
        return None
    try:
        function = store.control.installation()
    except DamagedError as error:
        report(_of_damage("settings", error, "A running Function stores it anew within 5 minutes."))
        return None

    own = settings.over(function.settings)
    for name in DecisionSettings.model_fields:
        if getattr(own, name) != getattr(function.settings, name):
            text = f"This shell's {PREFIX}{name.upper()} is not the Function's."
            advice = "Unset it, so that your commands decide as the Function does."
            report(Finding("settings", Level.WARNING, text, advice))
    return function


def _read_policy(services: Services, report: Report) -> Policy:
    try:
        policy = services.policy()
    except (DamagedError, StorageError) as error:
        report(_of_damage("settings", error, "Store it again: `rulekeeper policy FILE`."))
        return Policy(services.settings)
    mode, narrower = services.settings.mode, [it for it in policy.document.scopes if it.mode]
    if {mode, *(scope.mode for scope in narrower)} == {Mode.OBSERVE}:
        text = "The Function's mode is observe: it tells of a wipe, and does not restore it."
        advice = (
            "When its cards have earned your trust, run `azd env set RULEKEEPER_MODE restore`, or "
            "give a scope that mode in the policy. Then run `azd provision`."
        )
        report(Finding("settings", Level.WARNING, text, advice))
    else:
        but = f", and the policy sets it for {count(len(narrower), 'scope')}" * bool(narrower)
        report(Finding("settings", Level.OK, f"The Function's mode is {mode}{but}."))
    return policy


def _check_storage(
    storage: Storage, report: Report, *, may_write: bool
) -> tuple[ProtectedResource, ...]:
    """Returns what is protected. Nothing is written to an account that may be the wrong one."""
    services, store = storage.services, storage.services.store

    def opened(resource: ResourceId) -> ProtectedResource | DamagedError | None:
        try:
            return load_if_protected(services, resource)
        except DamagedError as error:
            return error

    try:
        if may_write:
            storage.checkup.try_writing()
            report(Finding("storage", Level.OK, "You can read and write its blobs."))
    except StorageError as error:
        text = f"You can read its blobs, but not write them. {sentence(error)}"
        report(Finding("storage", Level.FAULT, text, _STORAGE_ADVICE))
    try:
        if may_write:
            storage.checkup.try_the_index()
    except StorageError as error:
        text = (
            "You can't write the index, so the console lists the result of your commands only "
            f"after the next sweep. {sentence(error)}"
        )
        report(Finding("storage", Level.WARNING, text, _STORAGE_ADVICE))
    try:
        summaries = list(store.states.summaries())
        resources = [each.resource for each in summaries if each.protected]
        resources += without_state(store.baselines.stamps(), (it.resource for it in summaries))
        read = list(parallel_map(opened, resources))
    except StorageError as error:
        text = f"What is protected can't be read, so no check covers it. {sentence(error)}"
        report(Finding("storage", Level.FAULT, text, _STORAGE_ADVICE))
        return ()

    damage: list[RulekeeperError] = [each for each in read if isinstance(each, DamagedError)]
    for read_shared in (store.control.pauses, store.requirements.all):
        try:
            read_shared()
        except (DamagedError, StorageError) as error:
            damage.append(error)
    for problem in damage:
        advice = "Put the blob back; for a resource, `rulekeeper import` also gives a new baseline."
        report(_of_damage("storage", problem, advice))
    protected = tuple(each for each in read if isinstance(each, ProtectedResource))
    if protected:
        text = f"It holds a whole baseline and state for {count(len(protected), 'resource')}."
        report(Finding("storage", Level.OK, text))
    elif not resources:
        advice = "Store a policy (docs/onboarding.md), and allow 15 minutes for resources to enrol."
        report(Finding("storage", Level.WARNING, "Nothing is protected.", advice))
    return protected


def _of_damage(check: str, error: RulekeeperError, advice: str) -> Finding:
    if isinstance(error, NewerFormatError):
        advice = "Leave the blob as it is, and use the release that wrote it."
    return Finding(check, Level.FAULT, sentence(error), advice)
