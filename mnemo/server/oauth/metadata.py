"""What the server tells clients about signing in: its two documents, scopes and challenge."""

from collections.abc import Iterable

from mcp.server.auth import routes as paths
from mcp.shared.auth import OAuthMetadata, ProtectedResourceMetadata
from pydantic import AnyUrl, ValidationError

SERVER_METADATA = "/.well-known/oauth-authorization-server"
RESOURCE_METADATA = "/.well-known/oauth-protected-resource"

TOOLS, DISCOVERY = "mcp:tools", "mcp:service"
# Hosts ask for the last two by habit. They add nothing: a member's role decides.
MEMBER_SCOPES = (TOOLS, "mcp:resources", "offline_access")
MEMBER_GRANT_TYPES = ["authorization_code", "refresh_token"]
_CLIENT_AUTHENTICATION = ["client_secret_basic", "client_secret_post", "none"]


def server_metadata(origin: str) -> OAuthMetadata:
    """RFC 8414. Client ID metadata documents are not offered: the server would fetch any URL."""
    return OAuthMetadata.model_validate(
        {
            "issuer": origin,
            "authorization_endpoint": origin + paths.AUTHORIZATION_PATH,
            "token_endpoint": origin + paths.TOKEN_PATH,
            "registration_endpoint": origin + paths.REGISTRATION_PATH,
            "revocation_endpoint": origin + paths.REVOCATION_PATH,
            "scopes_supported": [*MEMBER_SCOPES[:2], DISCOVERY],
            "grant_types_supported": [*MEMBER_GRANT_TYPES, "client_credentials"],
            "token_endpoint_auth_methods_supported": _CLIENT_AUTHENTICATION,
            "revocation_endpoint_auth_methods_supported": _CLIENT_AUTHENTICATION,
            "code_challenge_methods_supported": ["S256"],
            "authorization_response_iss_parameter_supported": True,
        }
    )


def resource_metadata(origin: str, path: str) -> ProtectedResourceMetadata:
    """RFC 9728. Hosts compare `resource` with the address as it was typed, last slash included."""
    return ProtectedResourceMetadata.model_validate(
        {
            "resource": origin + path,
            "authorization_servers": [origin],
            "scopes_supported": [TOOLS],
            "resource_name": "Mnemo",
        }
    )


def challenge(origin: str, path: str, had_token: bool) -> str:
    error = ', error="invalid_token"' if had_token else ""
    return f'Bearer realm="mnemo"{error}, resource_metadata="{origin}{RESOURCE_METADATA}{path}"'


def audience_fault(origin: str, resources: Iterable[object]) -> str | None:
    """Say what is wrong if a `resource` (RFC 8707) is not this server, at this address."""
    ours = [AnyUrl(origin + path) for path in ("/mcp", "/mcp/", "/")]
    try:
        if all(AnyUrl(str(resource)) in ours for resource in resources if resource):
            return None
    except ValidationError:
        pass
    return f"resource must be {origin}/mcp"
