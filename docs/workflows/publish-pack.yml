# Builds an index from Wikimedia's newest dumps each month, and publishes its pack at an address that does not change:
#   https://github.com/OWNER/REPOSITORY/releases/download/pack/en-ja.pack
# Copy it to .github/workflows/, and run it once by hand. It expects crosslinker in the repository's package.json.
name: Publish the pack

on:
  schedule:
    # The dumps that begin on the first of a month are finished by now.
    - cron: "17 3 12 * *"
  workflow_dispatch:

permissions:
  contents: write

concurrency: publish-pack

jobs:
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    env:
      # Wikimedia wants to know who downloads. It is told the address of this repository.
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
      - name: Build the index
        run: npx --no -- crosslinker index build --wiki simple --to ja --contact "$CONTACT" --out wiki.index
      - name: Pack it
        run: npx --no -- crosslinker index pack --index wiki.index --from en --to ja --out en-ja.pack
      - name: Publish the pack
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view pack > /dev/null 2>&1 ||
            gh release create pack --latest=false --title "Wikipedia pack" --notes "Derived from Wikipedia. CC BY-SA 4.0."
          gh release upload pack en-ja.pack --clobber
