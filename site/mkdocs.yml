# The web site. scripts/build-site makes it, and hooks.py brings in the manual and the course.
site_name: Starsweep
site_description: A 2D space shooter to play and to learn from
docs_dir: pages
site_dir: ../build-site/site
hooks: [hooks.py]
extra_css: [site.css]
extra:
  generator: false
copyright: Starsweep is under the MIT licence. This site asks nothing of any other.

theme:
  name: material
  font: false # which would come from Google
  logo: assets/sprites/icon.svg
  favicon: assets/sprites/icon.svg
  palette: { scheme: slate, primary: custom, accent: custom }
  features: [navigation.tabs, navigation.sections, navigation.footer, content.code.copy, search.highlight]

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: { permalink: true, slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } } }

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Home: index.md
  - Manual:
      - Playing:
          - docs/guide.md
          - docs/playing.md
          - docs/browser.md
          - docs/classic.md
          - docs/arcade.md
      - Making stages:
          - docs/stage-tutorial.md
          - docs/stage-reference.md
          - docs/content.md
      - Reference:
          - docs/building.md
          - docs/command-line.md
          - docs/files.md
          - CHANGELOG.md
      - The code:
          - docs/architecture.md
          - docs/library.md
          - docs/performance.md
          - docs/balance.md
          - docs/art.md
          - docs/sound.md
          - CONTRIBUTING.md
  # The lessons are put after the first of these.
  - Course:
      - lessons/README.md
      - lessons/recipes/README.md
      - lessons/teachers.md
