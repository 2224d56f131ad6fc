name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    timeout-minutes: 90
    steps:
      # Without git, the checkout would be a bare copy of the files.
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates curl bzip2 libc6-dev
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"

      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: GCC, CMake and Node.js, which Debian 12 has only in older versions
        run: |
          micromamba create --yes --prefix /opt/tools --override-channels --channel conda-forge \
            gxx_impl_linux-64=16 cmake=4.4 nodejs=26
          for program in cmake ctest cpack node npm npx; do
            ln -s "/opt/tools/bin/$program" /usr/local/bin
          done

          # The compiler is to use Debian's libraries, and programs its own C++ library.
          for program in cc gcc c++ g++; do
            printf '#!/bin/sh\nexec /opt/tools/bin/x86_64-conda-linux-gnu-%s --sysroot=/ "$@"\n' "$program" \
              >"/usr/local/bin/$program"
            chmod +x "/usr/local/bin/$program"
          done
          mkdir -p /opt/runtime /usr/lib/llvm-22/bin
          cp -P /opt/tools/lib/libstdc++.so* /opt/tools/lib/libgcc_s.so* /opt/runtime
          echo /opt/runtime >/etc/ld.so.conf.d/00-gcc.conf
          ldconfig
          echo --gcc-install-dir="$(echo /opt/tools/lib/gcc/*/*)" >/usr/lib/llvm-22/bin/x86_64-pc-linux-gnu.cfg

      - run: .ci/run

      - uses: actions/upload-pages-artifact@v4
        with:
          path: build-site/site
      - name: Gather the packages
        run: |
          mkdir packages
          cp build/packages/*.deb build/packages/*.tar.gz build-windows/packages/* packages
          cmake -E chdir build-web/page cmake -E tar cf "$PWD/packages/starsweep-web.zip" --format=zip .
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages

  site:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: ci
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: ci
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
