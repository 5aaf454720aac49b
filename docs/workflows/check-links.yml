# Fails a pull request whose links await review or whose decisions are stale, and marks each on its line.
# Copy it to .github/workflows/. It expects crosslinker in the site's package.json, and the options in crosslinker.json.
name: Check links

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      # The pack that publish-pack.yml makes. Any other pack's URL will do.
      CROSSLINKER_INDEX: ${{ github.server_url }}/${{ github.repository }}/releases/download/pack/en-ja.pack
      CROSSLINKER_CACHE: ${{ github.workspace }}/.crosslinker-cache
      # Wikipedia wants to know who asks. It is told the address of this repository.
      CONTACT: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Name the month, since the pack is new each month
        id: month
        run: echo "name=$(date -u +%Y-%m)" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v4
        with:
          path: ${{ env.CROSSLINKER_CACHE }}/packs
          key: crosslinker-${{ steps.month.outputs.name }}
      - name: Check the links
        run: npx --no -- crosslinker check --config crosslinker.json --live --contact "$CONTACT" posts/
