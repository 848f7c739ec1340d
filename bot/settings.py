"""What an operator can set, in the environment or in a `.env` file."""

from pathlib import Path
from typing import Literal

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from puzzles.errors import InputError


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="GRIDPROOF_", env_file=".env", env_ignore_empty=True, extra="ignore", populate_by_name=True
    )

    token: SecretStr = Field(default=SecretStr(""), validation_alias="DISCORD_TOKEN")
    database: Path = Path("data/gridproof.db")
    workers: int = Field(default=1, ge=1, le=32)  # for each of drawings and uploads; hints get one more
    worker_memory_mb: int = Field(default=2048, ge=256)
    proof_seconds: float = Field(default=60, gt=0, le=600)
    requests_per_minute: int = Field(default=40, ge=1)  # for each member
    purge_after_days: int = Field(default=30, ge=0)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @property
    def heartbeat(self) -> Path:
        """A file that a healthy bot touches every minute."""
        return self.database.with_name(f"{self.database.name}.alive")


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"GRIDPROOF_{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors())
        raise InputError(" ".join(["A setting needs correcting.", *faults])) from None
