"""The identity that calls ARM and storage."""

from azure.core.credentials import TokenCredential


def default_credential() -> TokenCredential:
    """In Azure, the managed identity that AZURE_CLIENT_ID names; else whoever is signed in."""
    from azure.identity import DefaultAzureCredential

    return DefaultAzureCredential()
