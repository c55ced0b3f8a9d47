// Paths that start with ~ lie in the home folder, and those that start with $NAME under that variable's value.
const list = (text: string): readonly string[] => text.trim().split(/\s+/);

export const SYSTEM = list(`
  /usr /bin /sbin /lib /lib32 /lib64 /libx32 /etc /opt /sys /snap /nix/store /nix/var/nix/profiles /gnu/store
  /run/current-system /home/linuxbrew/.linuxbrew /var/lib/dpkg /var/lib/rpm /var/lib/pacman /var/lib/ca-certificates`);

export const TOOLCHAINS = list(`
  ~/.nvm $NVM_DIR ~/.fnm ~/.local/share/fnm $FNM_DIR ~/.volta $VOLTA_HOME ~/.nodenv ~/.bun/bin ~/.deno/bin
  ~/.pyenv $PYENV_ROOT ~/.local/bin ~/.local/lib ~/.local/pipx ~/.local/share/pipx ~/.local/share/uv/python
  ~/.local/share/uv/tools ~/.virtualenvs ~/.local/share/virtualenvs ~/.cache/pypoetry/virtualenvs $VIRTUAL_ENV
  ~/miniconda3 ~/anaconda3 ~/miniforge3 ~/mambaforge ~/micromamba ~/.conda/envs $CONDA_PREFIX $MAMBA_ROOT_PREFIX
  ~/.cargo/bin ~/.cargo/env $CARGO_HOME/bin ~/.rustup $RUSTUP_HOME ~/go/bin ~/sdk ~/.goenv $GOROOT
  ~/.asdf $ASDF_DATA_DIR ~/.tool-versions ~/.local/share/mise $MISE_DATA_DIR ~/.sdkman $SDKMAN_DIR ~/.jdks $JAVA_HOME
  ~/.rbenv ~/.rvm ~/.gem/ruby ~/.local/share/gem/ruby ~/.ghcup ~/.opam $DOTNET_ROOT ~/.nix-profile
  ~/.cache/ms-playwright ~/.config/git/ignore ~/.config/git/attributes ~/.gitignore ~/.gitignore_global
  $SSL_CERT_FILE $SSL_CERT_DIR $NODE_EXTRA_CA_CERTS $REQUESTS_CA_BUNDLE $CURL_CA_BUNDLE $GIT_SSL_CAINFO`);

/** Their tools can use them without writing to them. */
export const READABLE_CACHES = list(`
  ~/.cargo/registry ~/.cargo/git $CARGO_HOME/registry $CARGO_HOME/git ~/go/pkg/mod $GOPATH/pkg/mod $GOMODCACHE
  ~/.m2/repository ~/.nuget/packages ~/.cache/node/corepack`);

export const WRITTEN_CACHES = list(`
  ~/.npm/_cacache ~/.local/share/pnpm/store ~/.cache/yarn ~/.yarn/berry/cache ~/.bun/install/cache ~/.cache/pip
  ~/.cache/uv ~/.cache/go-build $GOCACHE ~/.gradle/caches ~/.gradle/wrapper`);

export const GO_BUILD_CACHES = list("~/.cache/go-build $GOCACHE");

export const GIT_SETTINGS = list("~/.gitconfig ~/.config/git/config $XDG_CONFIG_HOME/git/config $GIT_CONFIG_GLOBAL");

/** They name mirrors and versions, and may hold a token too. */
export const TOOL_SETTINGS = list(`
  ~/.npmrc ~/.cargo/config.toml $CARGO_HOME/config.toml ~/.config/pip/pip.conf ~/.pip/pip.conf ~/.config/uv/uv.toml
  ~/.config/go/env ~/.condarc ~/.config/mise/config.toml`);

/** Hidden even when the folder around them can be read. */
export const SECRETS = list(`
  /etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/krb5.keytab /etc/ssl/private /etc/pki/tls/private
  /etc/ssh/ssh_host_rsa_key /etc/ssh/ssh_host_ecdsa_key /etc/ssh/ssh_host_ed25519_key /etc/ssh/ssh_host_dsa_key
  ~/.ssh ~/.gnupg ~/.aws ~/.azure ~/.kube ~/.docker ~/.netrc ~/.pypirc ~/.git-credentials ~/.config/git/credentials
  ~/.config/gh ~/.config/gcloud ~/.local/share/keyrings ~/.password-store ~/.Xauthority ~/.gem/credentials
  ~/.cargo/credentials ~/.cargo/credentials.toml $CARGO_HOME/credentials $CARGO_HOME/credentials.toml
  ~/.m2/settings.xml ~/.gradle/gradle.properties`);
