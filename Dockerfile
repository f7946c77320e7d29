# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
COPY scripts/set-up.js scripts/
RUN npm ci --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN chmod +x dist/server/main.js \
  && ln -s /app/dist/server/main.js /usr/local/bin/mixtura \
  && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 8080
# On a large machine, V8 lets garbage grow to several times the live heap before it collects.
CMD ["node", "--heap-growing-percent=50", "dist/server/main.js"]
