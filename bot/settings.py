"""Settings, read from the environment. The command line loads `.env` into it first."""

from datetime import datetime, timedelta

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from ideasum.errors import SetupError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True, str_strip_whitespace=True)

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_api_url: str = Field(default="https://slack.com/api/", pattern=r"^https?://[^/\s]+")
    database_url: str | None = Field(default=None, repr=False)
    host: str = Field(default="127.0.0.1", alias="IDEASUM_HOST")
    port: int = Field(default=3000, alias="IDEASUM_PORT", ge=1, le=65535)
    command: str = Field(default="/ideas", alias="IDEASUM_COMMAND", pattern=r"^/[a-z0-9_-]{1,31}$")
    backfill_days: int = Field(default=180, alias="IDEASUM_BACKFILL_DAYS", ge=0, le=10_000)
    retention_days: int | None = Field(default=None, alias="IDEASUM_RETENTION_DAYS", ge=1, le=10_000)

    @property
    def api_url(self) -> str:
        return self.slack_api_url.rstrip("/") + "/"

    def retention_horizon(self, now: datetime) -> datetime | None:
        return now - timedelta(days=self.retention_days) if self.retention_days else None


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # Pydantic's own message repeats the value, which may be a secret.
        faults = "; ".join(f"{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        raise SetupError(f"Correct the environment or .env. {faults}.") from None
